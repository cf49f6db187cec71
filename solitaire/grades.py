"""What the grades of a puzzle are called."""

GRADE_NAMES = {1: "basic techniques", 2: "direct techniques", 3: "what-ifs", 4: "nested what-ifs"}
