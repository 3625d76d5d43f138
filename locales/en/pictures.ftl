### The names of the built-in pictures, for screen readers and wherever only text can go.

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
