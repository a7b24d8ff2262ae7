old-browser = Deze browser is te oud voor Splashbox. Werk hem bij, of gebruik een van deze, of een nieuwere:
