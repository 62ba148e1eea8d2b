"""Keys, codes, sealing and opening: bytes in, bytes or a typed refusal out."""
