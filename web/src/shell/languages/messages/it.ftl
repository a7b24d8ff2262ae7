language-failed = Quella lingua non si è caricata.
