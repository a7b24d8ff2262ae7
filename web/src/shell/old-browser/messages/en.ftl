old-browser = This browser is too old for Splashbox. Update it, or use one of these, or a newer one:
