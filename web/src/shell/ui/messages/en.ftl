ui-close = Close
ui-back = Back
ui-home = Home
ui-mute = Sound off
ui-repeat = Say it again
ui-erase = Erase
