"""The conversation, as a pure function: see `dialogue.turn.machine.take_turn`."""
