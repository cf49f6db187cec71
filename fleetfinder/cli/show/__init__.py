"""What people see of the commands: boards, sentences, tables and signs of progress."""
