"""The table inside a browser, on Pyodide. The workers in web/site/worker call this package."""
