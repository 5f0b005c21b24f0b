import type en from '../en/homework.ts';

export default {
  clock: {
    title: 'Contrarreloj',
    description: 'Cualquier mazo con reloj, con una marca que superar y un enlace para compartir.',
    resume: 'Seguir la contrarreloj',
    pitch: 'Aciertos para terminar:\u00a0{n}. Nada se repite.',
    bestTimes: 'Mejores tiempos',
    firstTime: '¡Tu primera marca!',
    newBest: '¡Nuevo récord!',
    yourBest: 'es tu récord',
    onYourBest: 'frente a tu récord',
    challenge: 'Reta a alguien',
    photos:
      'Las fotos se quedan en este dispositivo, así que esta partida no tiene enlace de reto.',
  },

  setting: {
    open: 'Poner de tarea',
    title: 'Tarea',
    how: 'Cómo jugará la clase',
    kinds: { practice: 'Práctica', clock: 'Contrarreloj' },
    speech: 'Idiomas para leer en voz alta',
    titleField: 'Título (opcional)',
    send: 'Enviar el enlace',
    text: 'Tarea: {title}',
    replies: 'Cada estudiante te devuelve un enlace. Ábrelo o pega todo el chat en Informes.',
    reports: 'Informes',
    earlier: 'Ya pusiste esta tarea. Todas sus entregas van al mismo informe.',
    anew: 'Ponerla de nuevo, para otra clase',
    photos:
      'La tarea viaja en un enlace y las fotos se quedan en este dispositivo. Quita las fotos o cámbialas por un dibujo o una palabra.',
    unsaved:
      'El enlace funciona, pero este dispositivo no pudo guardar la tarea. Conserva el enlace: al abrirlo recuperas el informe.',
  },

  sending: {
    asText: 'El enlace como texto',
    large: 'Ver en grande',
    print: 'Imprimir',
    dense:
      'Una lista larga da un código muy denso. Ponlo en grande o imprímelo para que los teléfonos lo lean.',
    noCode:
      'Esta lista es demasiado larga para un código QR: su enlace no cabe en él. Envía el enlace.',
    long: 'Esta lista es demasiado larga para un código QR, y algunos chats cortarían su enlace. Envíalo por correo o por tu plataforma escolar.',
  },

  homework: {
    title: 'Tarea',
    description: 'Haz tu tarea jugando y entrégala con un enlace. No necesitas cuenta.',
    refusals: {
      missing: 'En esta dirección no hay ninguna tarea. Abre el enlace de tu profe.',
      damaged:
        'El enlace de esta tarea está cortado o cambiado. Pide a tu profe que lo envíe otra vez.',
      newer: 'Esta tarea es de una versión más nueva. Recarga con conexión para actualizar.',
    },
    items: { one: '{n} elemento', other: '{n} elementos' },
    rounds: { one: '{n} ronda', other: '{n} rondas' },
    kinds: { practice: 'sin reloj', clock: 'contrarreloj' },
    rule: 'Toca lo que está en las dos cartas.',
    name: 'Tu nombre',
    needsName: 'Escribe primero tu nombre, para que tu profe sepa de quién es la tarea.',
    begun: '{name} ya empezó y sigue desde ahí.',
    finished: '{name} ya terminó. Si juega otra vez, será el intento {n}.',
    showResult: 'Ver el intento {n} para entregarlo',
    waited: {
      one: '{n} entrega esperaba esta tarea y ya está en su informe.',
      other: '{n} entregas esperaban esta tarea y ya están en su informe.',
    },
    report: 'Abrir el informe',
    stakes: {
      leave: 'Las rondas terminadas se guardan. Repetir esta cuenta como otro intento.',
      restart: 'Esta ronda empieza de nuevo y cuenta como otro intento.',
    },
    tryNumber: 'intento {n}',
    nextRound: 'Empezar la ronda {n} de {total}',
    later: 'Más tarde',
    back: 'Atrás',
    renamed: 'Se entregará como tarea de {name}.',
    handIn: 'Entregar',
    handedIn: 'Ya la entregué',
    howToHandIn:
      'Envía el enlace a tu profe o deja que escanee el código. Lleva tu nombre, tu tiempo, el intento y lo que fallaste.',
    send: 'Enviar a tu profe',
    from: 'Tarea: {name}',
  },
} satisfies typeof en;
