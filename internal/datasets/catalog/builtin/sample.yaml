format: 1
name: sample
about: A synthetic week of real size, made on the spot. It says nothing about real markets.
