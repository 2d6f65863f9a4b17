"""The real bot, offline: what tests, benchmarks and soaks stand on."""
