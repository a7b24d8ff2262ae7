replay-start = Pulsa reproducir, o desliza por la partida.
replay-play = Reproducir
replay-pause = Pausa
replay-back = Un paso atrás
replay-forward = Un paso adelante
replay-next-turning-point = Siguiente momento clave
replay-play-from-here = Jugar desde aquí
replay-scrubber = Momento de la partida
replay-place = Paso { $at } de { $events }. Probabilidad de ganar: { $chances }
replay-chances = Probabilidad de ganar: { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = ¡Momento clave! Las opciones de { $name } suben { $gain } sobre 100.
replay-chance-together = { $percent } % en equipo
replay-turning-point-together = ¡Un momento clave para todo el equipo!

rules-read = Leer en voz alta: { $title }

access-choice =
    .none = Ninguno
    .one = Un pulsador
    .two = Dos pulsadores
    .usual = Normal
    .slow = Lento
    .slower = Más lento
access-switches = Pulsadores
    .help = Con dos pulsadores, Espacio pasa de una opción a otra e Intro elige. Con uno, las opciones se iluminan por turnos, y se elige con Espacio, con Intro o tocando en cualquier sitio. Mantén un dedo en la pantalla tres segundos para volver aquí.
access-scan = Ritmo del barrido
    .help = Cuánto tiempo se ilumina cada opción.
access-voice = Ritmo de la voz
    .help = Con una voz más lenta, las palabras también se quedan más tiempo en la pantalla.
access-robots = Ritmo de los robots
    .help = Da más tiempo para seguir cada una de sus jugadas.
access-taps = Ritmo de los toques
    .help = Para una mano que tiembla. Varios toques o pulsaciones seguidos cuentan como uno. Cuanto más lento el ritmo, más separados pueden estar.

puzzle-hint = Prueba lo que te enseña la mano.
puzzle-solved = ¡Lo has conseguido!
puzzle-stage-finished = ¡Has terminado toda la etapa! ¡Hurra!
puzzle-again = Probar otra vez
puzzle-next = Siguiente reto
puzzle-skip = Probar otro reto
puzzle-path = Volver al camino
puzzle-dice = Próximos dados: { $faces }

suggestion-help = La misma persona ha ganado tres veces. ¿Lo igualamos así?
suggestion-none = La misma persona ha ganado tres veces. ¿Jugamos sin ayuda?
suggestion-yes = Mayores: mantener pulsado para aceptar
suggestion-no = No, gracias
