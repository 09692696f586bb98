"""Pretrained models, which are fetched once and run on this computer."""
