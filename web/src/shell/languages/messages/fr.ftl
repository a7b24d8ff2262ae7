language-failed = Cette langue n’a pas pu se charger.
