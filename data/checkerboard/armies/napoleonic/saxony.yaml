format: 1
kind: army
rules: checkerboard
extends: napoleonic/northern-italy
name: Saxons
nation: saxony
