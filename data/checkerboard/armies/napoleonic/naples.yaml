format: 1
kind: army
rules: checkerboard
extends: napoleonic/spain
name: Neapolitans
nation: naples
