"""How students reach the tutor. Every channel hands its inputs to `turn_service`."""
