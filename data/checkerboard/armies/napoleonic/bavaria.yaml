format: 1
kind: army
rules: checkerboard
extends: napoleonic/northern-italy
name: Bavarians
nation: bavaria
