"""The game's sounds: written in `tunes`, made in `synth`, and played through a `Speaker`."""
