import type en from '../en/site.ts';

export default {
  site: {
    siteName: 'Recognizer',
    language: 'Idioma',
    offer: 'Jugar en español',
    needsConnection: 'Un idioma nuevo necesita conexión la primera vez.',
    previewAlt: 'Dos cartas redondas con símbolos de colores, y un círculo en el que comparten',
    needsScript: 'Esta página necesita JavaScript. Actívalo y recarga. La ayuda se lee sin él.',
    tooOld:
      'Este navegador es muy antiguo para estos juegos. Necesitan Safari 16 (iOS 16), Chrome 111, Firefox 121, Samsung Internet 22 o posterior.',
    failure: {
      title: 'Algo salió mal',
      body: 'Parte de esta página no se cargó o dejó de funcionar. Tus resultados guardados están a salvo.',
      reload: 'Recargar',
    },
    notFound: {
      title: 'Aquí no está',
      body: 'No hay ninguna página en esta dirección.',
      action: 'Ir al menú',
    },
  },

  common: {
    menu: 'Menú',
    help: 'Ayuda',
    dismiss: 'Cerrar',
    comma: ', ',
    nameFull: 'Un nombre tiene como mucho 24 caracteres.',
    decimalMark: ',',
  },

  storage: {
    blocked: 'Este navegador no deja guardar datos. Puedes jugar, pero no se guardará nada.',
    full: 'Este navegador no tiene espacio y el último cambio no se guardó. Lo anterior sigue ahí.',
    newer:
      'Algunos datos son de una versión más nueva y se dejan como están. Recarga con conexión para actualizar. Hasta entonces, sus cambios no se guardan.',
    damaged:
      'Algunos datos guardados estaban dañados. Lo que se pudo leer sigue aquí, y el original se apartó: va en la copia de seguridad.',
  },

  share: {
    copied: 'Copiado. Pégalo en un mensaje.',
    copy: 'Copiar el enlace',
    code: 'Código QR',
    scan: 'Escanéalo con la cámara de un teléfono',
    close: 'Cerrar',
    copyByHand: 'Este navegador no pudo compartir ni copiar. Copia el texto de abajo.',
  },

  settings: {
    title: 'Ajustes',
    description: 'Sonido, movimiento, tema, idioma, copias de seguridad e instalación.',
    language: 'Idioma',
    options: {
      title: 'Aspecto y sonido',
      sound: 'Sonido',
      soundHint: 'El modo silencio del iPhone lo apaga.',
      motion: 'Menos movimiento',
      motionHint: 'Si no eliges, decide tu dispositivo.',
      reminder: 'Recordatorio',
      reminderHint: 'Una línea con lo que hay que hacer, al jugar.',
      pace: 'Marca de ritmo',
      paceHint: 'Muestra por dónde ibas en tu mejor partida.',
      quickRestart: 'Reiniciar sin preguntar',
      quickRestartHint: 'R reparte al instante. La partida del día y los retos siguen preguntando.',
      theme: 'Tema',
      themes: { system: 'Sistema', light: 'Claro', dark: 'Oscuro' },
    },
    data: {
      title: 'Tus datos',
      where:
        'Los resultados se quedan en este navegador. Una copia de seguridad es un archivo que los lleva a otro; al importarla se suma a lo que ya hay.',
      safari:
        'Safari borra los datos de un sitio tras siete días sin visitarlo, salvo que esté instalado. En un iPhone o iPad, la app instalada guarda sus datos aparte: exporta aquí e importa allí.',
      export: 'Exportar una copia',
      import: 'Importar una copia',
      added: {
        one: 'Se importó {n} resultado nuevo.',
        other: 'Se importaron {n} resultados nuevos.',
      },
      classwork: {
        one: 'Se añadió {n} entrada de tareas, informes o práctica.',
        other: 'Se añadieron {n} entradas de tareas, informes o práctica.',
      },
      nothingNew: 'Copia importada. No tenía resultados nuevos.',
      bad: {
        one: 'Se reparó o se omitió {n} entrada dañada.',
        other: 'Se repararon o se omitieron {n} entradas dañadas.',
      },
      unknown: {
        one: 'Se omitió {n} parte desconocida del archivo.',
        other: 'Se omitieron {n} partes desconocidas del archivo.',
      },
      imported: 'Copia importada.',
      overLimit: {
        one: '{n} resultado de Match & Dash no entra entre los mejores.',
        other: '{n} resultados de Match & Dash no entran entre los mejores.',
      },
      decks: { one: 'Se añadió {n} mazo.', other: 'Se añadieron {n} mazos.' },
      decksUpdated: { one: 'Se actualizó {n} mazo.', other: 'Se actualizaron {n} mazos.' },
      decksAwaiting: {
        one: '{n} mazo es distinto del de aquí. Las dos copias se guardan hasta que elijas.',
        other:
          '{n} mazos son distintos de los de aquí. Todas las copias se guardan hasta que elijas.',
      },
      gamesAwaiting: {
        one: '{n} partida del marcador tiene copias distintas. Se guardan hasta que elijas.',
        other: '{n} partidas del marcador tienen copias distintas. Se guardan hasta que elijas.',
      },
      missingPhotos: {
        one: '{n} foto ya no está en este dispositivo y falta en la copia. Su mazo dice cuál.',
        other:
          '{n} fotos ya no están en este dispositivo y faltan en la copia. Sus mazos dicen cuáles.',
      },
      compareDecks: 'Comparar los mazos',
      compareGames: 'Comparar las partidas',
      decksOverLimit: {
        one: 'Se omitió {n} mazo: caben 100 mazos y 1000 fotos.',
        other: 'Se omitieron {n} mazos: caben 100 mazos y 1000 fotos.',
      },
      lostPhotos: {
        one: '{n} foto está dañada o falta en el archivo.',
        other: '{n} fotos están dañadas o faltan en el archivo.',
      },
      refusals: {
        large: 'Este archivo es demasiado grande: el máximo para una copia es 200 MB.',
        empty: 'Este archivo está vacío.',
        unreadable:
          'Este archivo no se puede leer como copia de seguridad: está cortado, dañado o no es JSON.',
        foreign: 'Este archivo no es una copia de seguridad de Recognizer.',
        newerFile:
          'Esta copia es de una versión más nueva. Recarga con conexión para actualizar y prueba otra vez.',
        newer:
          'Los datos de aquí son de una versión más nueva. Recarga con conexión para actualizar y prueba otra vez.',
        full: 'Este navegador no tiene espacio para la copia.',
        blocked: 'Este navegador no deja guardar datos.',
      },
      unchanged: 'No se cambió nada.',
      clear: 'Borrar todos los datos',
      cleared: 'Se borraron todos los datos.',
      question: {
        title: '¿Borrar todos los datos?',
        body: 'Se borrarán de este navegador tus mazos y los resultados, récords y ajustes de los tres juegos. Solo una copia de seguridad puede recuperarlos.',
        yes: 'Borrar todo',
        no: 'Conservarlos',
      },
    },
    install: {
      title: 'Jugar sin conexión',
      copy: {
        checking: 'Revisando la copia sin conexión…',
        saving: 'Guardando la copia sin conexión…',
        ready: 'Ya puedes jugar sin conexión.',
        incomplete: 'La copia sin conexión no está completa.',
        unavailable: 'Aquí no se puede guardar una copia sin conexión.',
      },
      offline:
        'Con una copia completa en este dispositivo, todos los juegos funcionan sin conexión. Cada visita con conexión guarda lo que falta, salvo por HTTP simple o en algunas ventanas privadas. Si instalas el sitio, tendrá su propio icono y toda la pantalla.',
      how: 'En un iPhone o iPad, toca Compartir en Safari y luego Añadir a pantalla de inicio. Otros navegadores tienen Instalar en su menú.',
      install: 'Instalar',
      installed: 'La app está instalada.',
    },
  },
} satisfies typeof en;
