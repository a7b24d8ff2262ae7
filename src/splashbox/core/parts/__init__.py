"""The parts that a game offers beside its rules. Each is loaded when it is first asked for."""
