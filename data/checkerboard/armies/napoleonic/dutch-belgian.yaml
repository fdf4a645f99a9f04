format: 1
kind: army
rules: checkerboard
extends: napoleonic/spain
name: Dutch-Belgians
nation: dutch-belgian
