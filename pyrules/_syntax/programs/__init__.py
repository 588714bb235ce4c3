"""Reading a rules program: sets, facts, rules, choices, constraints and asks."""
