setup-bad-link = Las reglas de este enlace no funcionan.
    .help = Pide otro enlace a una persona mayor.
setup-without-link = Jugar sin ellas
