### Pictures in place of digits. Their names are for screen readers, and wherever only text can go.

## Shapes

picture-circle = circle
picture-triangle = triangle
picture-square = square
picture-star = star
picture-heart = heart
picture-moon = moon
picture-cross = cross
picture-diamond = diamond
picture-cloud = cloud
picture-arrow = arrow
picture-flower = flower
picture-lightning = lightning
picture-drop = drop
picture-crown = crown
picture-house = house
picture-sun = sun

## Animals

picture-cat = cat
picture-fish = fish
picture-butterfly = butterfly
picture-duck = duck
picture-rabbit = rabbit
picture-turtle = turtle
picture-elephant = elephant
picture-snail = snail
picture-octopus = octopus

## Food

picture-apple = apple
picture-banana = banana
picture-ice-cream = ice cream
picture-cherries = cherries
picture-carrot = carrot
picture-cheese = cheese
picture-cupcake = cupcake
picture-watermelon = watermelon
picture-grapes = grapes

## On a site with pictures, each of these replaces the message whose id it starts with.

answer-givens-pictures = The givens are on shaded tiles.
diagram-key-pictures = In a diagram, small pictures are a cell’s candidates. The pattern is ringed, what it removes is struck out, and what it places is in a heavy ring. In a chain, ringed candidates are true and boxed ones false: a dashed arrow rules one out, and a solid arrow forces one.
guide-method-pictures = Every puzzle here has exactly one solution. Look for a picture that can go in only one place, put it there, and look again. When nothing shows, pencil in each cell’s candidates: the pictures that could still go there.
guide-first-step-text-pictures = Pick a box and a picture that it lacks, and see which cells are left for it. This is from { $puzzle }; { notation }
guide-screen-text-pictures = Choose a cell, then a picture. The ones on shaded tiles are given, and stay where they are. On a keyboard, press the key shown beside a picture. Your game is kept in this browser as you play.
guide-screen-hint-pictures = { button-hint } gives a little more each time you press it.
guide-keys-move-pictures = Arrows, a picture’s key and Delete
guide-keys-marks-pictures = Shift with a picture’s key
guide-techniques-text-pictures = These are the ones that this site’s puzzles use, easiest first. Where one speaks of a digit, read a picture. A unit is any group of cells that holds each picture once, and two cells see each other when they cannot hold the same picture.
keypad-label-pictures = Pictures
