"""One module for each service: it asks Prolog, and turns the findings into a result."""
