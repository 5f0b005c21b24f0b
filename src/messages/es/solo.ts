import type en from '../en/solo.ts';

export default {
  words: {
    player: 'Jugador',
    cards: { one: '{n} carta', other: '{n} cartas' },
    place: { other: '{n}.º' },
    seconds: '{n}\u00a0s',
    size: 'Tamaño',
    pair: 'Dos cartas, con un círculo en el único símbolo que comparten: {symbol}',
    start: 'Empezar',
    play: 'Jugar una partida',
    boast: '{cards} en {time} en Recognizer. ¿Puedes superarlo?',
    practiceBoast: '{cards} en {time} en Recognizer, practicando. ¿Puedes superarlo?',
  },

  menu: {
    description:
      'Dos cartas redondas, un símbolo en común y un reloj en marcha. Es gratis y funciona sin conexión.',
    help: 'Ayuda',
    rankings: 'Récords',
    settings: 'Ajustes',
    more: 'Más juegos',
    ways: {
      together: { title: 'Juntos', holds: 'Con amigos o contra la máquina' },
      learn: { title: 'Aprender', holds: 'Dibujos, palabras y tareas' },
      today: { title: 'Hoy', holds: 'Las mismas cartas para todos' },
    },
    rival: 'Rival: {name}',
    due: { one: 'Repasa {n}', other: 'Repasa {n}' },
    streak: { one: 'Racha de {n} día', other: 'Racha de {n} días' },
    played: 'Hoy ya jugaste.',
    newDeal: '¡Nueva!',
    homework: { resume: 'Seguir con la tarea', handIn: 'Entregar la tarea' },
    lesson: {
      rule: 'Un símbolo está en las dos cartas. ¡Tócalo!',
      wrong: 'Eso solo está en una carta: {symbol}. Toca el del círculo, que está en las dos.',
      right: '¡Sí, está en las dos: {symbol}! Ahora busca tú el siguiente.',
      done: 'Eso es todo. ¡Toca Empezar y gánale al reloj!',
    },
  },

  board: { current: 'Tu carta', next: 'Carta siguiente', wrong: 'Ese no' },

  run: {
    timer: { time: 'Tiempo', matches: 'Aciertos', count: '{done}/{total} · {left} más' },
    controls: {
      reminder: 'Toca el símbolo que está en las dos cartas.',
      whose: 'Juega {name}.',
      leave: {
        label: 'Salir',
        title: '¿Salir de esta partida?',
        body: 'No se guardará. El reloj sigue en marcha.',
        yes: 'Abandonar',
        no: 'Seguir jugando',
      },
      restart: {
        label: 'Reiniciar',
        title: '¿Reiniciar esta partida?',
        body: 'Tendrás cartas nuevas y esta partida no se guardará. El reloj sigue en marcha.',
        yes: 'Repartir otra vez',
        no: 'Seguir jugando',
      },
    },
    firstTry: {
      name: 'Tu nombre (opcional)',
      question: '¿Eres tú?',
      listed: '{name} ya está en esta tabla. Si eres tú, esta partida es de práctica.',
      seen: '{name} ya jugó con estas cartas en este dispositivo. Si eres tú, esta partida es de práctica.',
      yes: 'Sí, soy yo',
      yesAs: 'Sí, soy {name}',
      no: 'No, es mi primer intento',
    },
    endings: {
      lapsed: 'Esta partida estuvo una hora sin jugarse y cuenta como abandonada.',
      elsewhere: 'Esta partida se terminó o se abandonó en otra pestaña.',
      gone: 'Esa partida ya acabó: se terminó, se abandonó o estuvo una hora sin jugarse.',
    },
  },

  ranked: {
    title: 'Jugar',
    description: 'Encuentra el símbolo que comparten dos cartas, contra el reloj.',
    resume: 'Seguir tu partida',
    start: {
      pitch: 'Dos cartas comparten un símbolo. ¿Cuánto tardas en verlo?',
      name: 'Tu nombre (opcional)',
      size: 'Cartas de la partida',
      sizes: { 10: 'Corta', 20: 'Media', 50: 'Larga' },
      best: 'récord {time}',
      start: 'Empezar',
      replace: {
        title: '¿Abandonar la partida?',
        body: 'Hay una partida empezada, con el reloj en marcha. Si empiezas otra, se termina.',
        bodyNaming:
          'Hay una partida de {name} empezada, con el reloj en marcha. Si empiezas otra, se termina.',
        yes: 'Nueva partida',
        no: 'Conservarla',
      },
    },
    badAddress: {
      cards:
        'Este enlace pide un número de cartas que el juego no reparte. Una partida tiene 10, 20 o 50 cartas.',
      seed: 'La semilla de este enlace no es válida. Debe ser un número entero de 0 a 4294967295.',
      deal: 'Este enlace pide un tipo de reparto que esta versión no conoce. Recarga con conexión para actualizar.',
    },
    result: {
      newBest: '¡Nuevo récord!',
      newFlawlessBest: '¡Récord sin fallos!',
      flawlessBest: 'récord sin fallos',
      inTopTen: 'de los diez mejores',
      onBest: 'más que tu récord',
      onOldBest: 'frente a tu récord',
      firstTime: 'récord personal',
      replay: 'No cuenta para los récords: un reparto con semilla fija se puede memorizar.',
      bands: {
        label: 'Tu ritmo, según el tiempo por acierto',
        under: 'menos de {time}',
        slower: 'sin prisa',
        names: {
          turtle: 'Tortuga',
          bicycle: 'Ciclista',
          rocket: 'Cohete',
          'lightning-bolt': 'Rayo',
        },
      },
      change: {
        open: 'Cambiar el nombre o quitar este resultado',
        remove: 'Quitar este resultado',
        question: {
          title: '¿Quitar este resultado?',
          body: 'El tiempo de {name}, {time}, se borrará para siempre de los récords y las estadísticas.',
          yes: 'Quitar',
          no: 'Conservarlo',
        },
      },
    },
  },

  daily: {
    title: 'Partida del día',
    description: 'Veinte cartas, hoy las mismas para todos.',
    firstCounts: 'Cuenta tu primer intento. Si sales o reinicias, lo gastas.',
    counted: 'Tu tiempo de hoy es {time}. Las demás partidas son de práctica.',
    usedUp: 'Ya gastaste el intento de hoy. Una partida de práctica mantiene tu racha.',
    unranked: 'La partida del día no cuenta para los récords.',
    wasPractice: 'Fue de práctica: solo cuenta el primer intento del día.',
    streak: { one: 'Racha: {n} día', other: 'Racha: {n} días' },
    streakDays: { one: 'día de racha', other: 'días seguidos' },
    streakRule: 'Termina una partida cada día para mantenerla.',
    share: 'Compartir el tiempo de hoy',
    shareOfDate: 'Compartir tu tiempo del {date}',
    dealOfDate: 'Esta es la partida del día {date}.',
    shareText: 'Recognizer, partida del día {date}: {time}',
    stakes: {
      leave: 'Si es tu primer intento de hoy, al salir lo gastas. El reloj sigue en marcha.',
      restart: 'Tendrás las mismas cartas, como práctica. El reloj sigue en marcha.',
    },
    resume: 'Seguir la partida del día',
  },

  challenge: {
    title: 'Reto',
    description: 'Alguien te reta con su tiempo. Juega con las mismas cartas y supéralo.',
    challenges: '{name} te reta',
    practiceTime: 'Un tiempo de práctica, con cartas ya vistas.',
    pitch:
      'Juega con las mismas {cards} y busca el símbolo que comparte cada par. Una marca en la barra muestra el ritmo que debes superar.',
    refusals: {
      missing: 'En este enlace no hay ningún reto. Pide que te lo envíen otra vez.',
      damaged:
        'El enlace de este reto está cortado o cambiado, y no se pueden repartir sus cartas. Pide que te lo envíen otra vez.',
      newer: 'Este reto es de una versión más nueva. Recarga con conexión para actualizar.',
    },
    stakes: {
      leave: 'Solo cuenta tu primer intento, y al salir lo gastas. El reloj sigue en marcha.',
      restart: 'Tendrás las mismas cartas, como práctica. El reloj sigue en marcha.',
    },
    willBePractice: 'Ya viste estas cartas, así que otra partida será de práctica.',
    willBeAttempt: 'Si la juegas, será tu intento del día.',
    dailyToday: 'Esta es la partida del día de hoy.',
    dailyOfDate: 'Esta es la partida del día {date}.',
    wasPractice: 'Fue de práctica: solo cuenta tu primer intento.',
    outcomes: { won: '¡Ganaste!', lost: 'Esta vez no', tied: '¡Empate!', practice: 'De práctica' },
    replied: '{name} jugó con tus cartas',
    standings: {
      won: '¡Vas ganando!',
      lost: 'Vas detrás',
      tied: '¡Empate!',
      practice: 'La tuya fue de práctica',
    },
    table: 'Así va la tabla',
    practiceMark: 'práctica',
    wrongPicks: { one: '{n} fallo', other: '{n} fallos' },
    sendOn: 'Reenviar la tabla',
    wrong: 'Fallos',
    you: 'Tú',
    time: 'Tiempo',
    average: 'Promedio',
    fastest: 'Mejor',
    quicker: 'Pares ganados',
    unranked: 'No cuenta para los récords: estas cartas se pueden memorizar.',
    resume: 'Seguir el reto',
  },

  drill: {
    title: 'Repaso',
    description:
      'Una partida sin récords en la que tus símbolos más lentos son la respuesta más o menos la mitad de las veces.',
    nothing:
      'Esta dirección no dice qué símbolos practicar. Estadísticas encuentra los que más te cuestan.',
    symbol: 'Símbolo',
    before: 'Antes',
    now: 'Ahora',
    method: 'Cada tiempo es lo que sueles tardar. Un repaso no cuenta para los récords.',
    faster: 'Mejoraste en {n} de {total}',
    again: 'Repasar otra vez',
    stats: 'Estadísticas',
    resume: 'Seguir el repaso',
  },
} satisfies typeof en;
