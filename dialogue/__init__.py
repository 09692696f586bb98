"""The conversation, as a pure function: see `dialogue.machine.take_turn`."""
