import type en from '../en/decks.ts';

export default {
  decks: {
    deck: 'Mazo',
    spoken: 'Decir «{word}» y las demás en',
    silent: 'No decirlo',
    choose: 'Elige un mazo',
    topic: {
      words: 'Palabras en',
      pictures: 'Solo dibujos',
      againstPictures: 'Dibujos',
      against: 'Unir con',
      mix: 'Mezclar con',
      another: 'Otro tema…',
      remove: 'Quitar {topic}',
      articles: 'Con artículos',
    },
    builtIn: 'Símbolos del juego',
    symbols: 'Símbolos por carta',
    unnamed: 'Mazo sin nombre',
    make: 'Crea tu propio mazo',
    photo: 'Foto {n}',
    lost: 'Fotos que faltan en este dispositivo y salen como números: {list}.',
    size: { one: '{n} elemento, {size} por carta', other: '{n} elementos, {size} por carta' },
    cannotBeSent: 'En las salas no hay mazos con fotos: las fotos se quedan en este dispositivo.',
    tooAlike:
      'Este mazo tiene demasiados elementos parecidos para jugar con carta central. Añade dos más o juega un duelo.',
    refused: {
      noTopic: 'El diccionario de dibujos no tiene ese tema o idioma.',
      missing: 'Ese mazo no está en este dispositivo o no está terminado. Elige otro.',
      damaged: 'El enlace de este mazo está cortado o cambiado. Pídelo otra vez.',
      newer: 'Este mazo es de una versión más nueva. Recarga con conexión para actualizar.',
    },
  },

  practice: {
    title: 'Práctica',
    pictures: { title: 'Practica con dibujos', holds: 'Sin reloj y sin leer. Para peques.' },
    description: 'Sin reloj: para peques, para aprender palabras y para calentar.',
    pitch: 'Sin reloj ni récords. Ve con calma y mira el nombre de cada símbolo que encuentres.',
    find: 'Busca lo que está en las dos cartas',
    found: 'Aciertos',
    hint: 'Pista',
    leave: 'Salir',
    allFound: '¡Encontraste todo!',
    someFound: { one: '¡Encontraste {n}!', other: '¡Encontraste {n}!' },
    score: '{n} de {total}',
    comeBack: 'Encuentra así un elemento en dos días distintos y ya te lo sabes.',
    firstPress: 'a la primera',
    missed: 'Para repasar',
    those: { one: 'Practicar este', other: 'Practicar estos {n}' },
    name: 'Tu nombre (opcional)',
    dueDecks: 'Mazos por repasar',
    again: 'Otra vez',
    done: 'Listo',
    resume: 'Seguir la práctica',
    replace: {
      title: '¿Empezar de nuevo?',
      body: 'Hay una práctica empezada, que va por {done} de {total}. Si empiezas otra, se termina.',
      yes: 'Empezar otra',
      no: 'Conservarla',
    },
  },

  learning: {
    stages: { known: 'Sabido', shaky: 'Dudoso', new: 'Nuevo' },
    list: 'Todos los elementos',
    listOf: 'Lo que sabe {name}',
    due: { one: '{n} por repasar', other: '{n} por repasar' },
    dueNow: 'toca repasar',
    dueIn: { one: 'repaso en {n} día', other: 'repaso en {n} días' },
    reset: {
      title: '¿Borrar el progreso?',
      body: 'Todo lo de «{deck}» volverá a ser nuevo para {name}. El mazo no se borra.',
      yes: 'Borrar el progreso',
      no: 'Conservarlo',
    },
  },

  print: {
    title: 'Imprimir cartas',
    description: 'Cualquier mazo en cartas redondas o cuadradas, para imprimir y recortar.',
    sheets: { one: '{cards} en {n} hoja', other: '{cards} en {n} hojas' },
    advice:
      'Imprime en A4 o tamaño carta al 100%, mejor en cartulina. Cada carta mide {size} mm de ancho. Con márgenes anchos hacen falta más hojas.',
    shape: 'Forma',
    shapes: { round: 'Redonda', square: 'Cuadrada' },
    size: 'Tamaño',
    sizes: { 85: 'Grande', 60: 'Pequeño' },
    takes: { one: '{n} hoja', other: '{n} hojas' },
    andRules: '{cards} y los juegos',
    pack: 'Baraja {n}',
    packs: {
      one: 'Toda la lista cabe en una baraja.',
      other:
        'La lista se reparte en {n} barajas. Cada carta dice de cuál es: juega con una sola cada vez.',
    },
    withLines: 'Líneas de corte',
    withRules: 'Añadir una hoja con tres juegos',
    rules: {
      title: 'Tres juegos de mesa',
      always:
        'Dos cartas siempre tienen una sola cosa en común. Puede cambiar de tamaño, o ser una palabra en una carta y su significado en la otra. Dila en voz alta para ganarla. Todos miran a la vez: no hay turnos.',
      games: [
        {
          name: 'Atrapa',
          players: 'De dos a ocho personas',
          how: 'Da una carta a cada persona y pon el resto boca arriba, en un montón en el centro. Quien diga primero qué comparte su carta con la del montón, se la lleva y la pone sobre la suya. Ahora esa es su carta. Cuando se acaba el montón, gana quien tenga más cartas.',
        },
        {
          name: 'Suelta',
          players: 'De dos a seis personas',
          how: 'Pon una carta en el centro y reparte el resto por igual. Cada cual sostiene su montón boca arriba. Di qué comparte tu carta de arriba con la del centro y suéltala allí. Gana quien se quede antes sin cartas. Para que sea justo, da algunas más a quien vaya más rápido.',
        },
        {
          name: 'En equipo',
          players: 'A solas o en grupo, ideal para peques',
          how: 'Da una carta a cada persona y pon el resto boca arriba, en un montón en el centro. Pon una canción o un reloj de arena. Cuando todos han dicho qué comparte su carta con la del montón, alguien se la queda como suya, por turnos. ¡Vale ayudarse! Cuenta las cartas ganadas a tiempo: esa es la marca que hay que superar.',
        },
      ],
    },
    print: 'Imprimir',
    preview: 'Las hojas de cartas, tal como se imprimirán',
  },
} satisfies typeof en;
