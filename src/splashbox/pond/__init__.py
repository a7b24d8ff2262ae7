"""Wobbly Pond: put animals on a disc that tilts under their weight."""
