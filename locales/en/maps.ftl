refusal-off-map = { $at } is not part of this map. Choose a tile that is.
