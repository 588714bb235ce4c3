"""Exit statuses. Of several that apply, the highest is given."""

FINE = 0
NEGATIVE = 1
INVALID = 2
OUT_OF_TIME = 3
FAULT = 4
INTERRUPTED = 130
PIPE_CLOSED = 141

OF_STATUS = {"none": NEGATIVE, "invalid": INVALID, "timeout": OUT_OF_TIME, "error": FAULT}
