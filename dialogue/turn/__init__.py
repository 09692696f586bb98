"""One turn of the conversation: see `machine.take_turn`."""
