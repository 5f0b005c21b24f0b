import type en from '../en/rivals.ts';

export default {
  rivals: {
    snail: 'Pasito',
    koala: 'Siesta',
    penguin: 'Tambaleo',
    rabbit: 'Brincos',
    monkey: 'Pillo',
    fox: 'Astuto',
    tiger: 'Centella',
    dinosaur: 'Rex',
  },

  computer: {
    title: 'Máquina',
    playedBy: 'Quién juega (lugar {n})',
    person: 'Una persona',
    level: '{name}, nivel {n}',
  },

  ladder: {
    title: 'La escalera',
    description: 'Ocho rivales, cada uno más rápido que el anterior. ¿Hasta dónde subirás?',
    resume: 'Seguir en la escalera',
    name: 'Tu nombre',
    choose: 'Tu rival',
    beaten: '{name}, nivel {n}, superado',
    hint: 'Gana a un rival para subir. ¿Te atreves? Elige uno de más arriba.',
    dares: {
      snail: 'Sin prisa. Ya voy llegando…',
      koala: '¡Qué sueño! Avísame si me toca.',
      penguin: 'Me tambaleo, ¡pero no me caigo!',
      rabbit: '¡Salto y salto! ¿Me alcanzas?',
      monkey: '¿Esa carta? ¡Ya es mía! Ji, ji.',
      fox: 'Ya le eché el ojo.',
      tiger: 'Si parpadeas, ¡zas!',
      dinosaur: '¡GRRR! Por aquí no pasa nadie.',
    },
    yields: {
      snail: '¡Oh! ¿Ya se acabó?',
      koala: '¡Ahora sí que me desperté!',
      penguin: '¡Uy! Me hiciste caer.',
      rabbit: '¡Aún me giran las orejas!',
      monkey: '¡No es justo! Toma un plátano.',
      fox: '¡Vaya! Me ganas en astucia.',
      tiger: 'Grr. Me dejaste sin rayas.',
      dinosaur: '¡Lo lograste! ¡La corona es tuya!',
    },
    again: '¡Buena partida! ¿Te atreves con otra?',
    progress: 'Rivales superados: {n} de {total}',
    next: 'Sigue: {name}',
    skip: 'Saltar hasta {name}',
    leave: {
      label: 'Salir',
      title: '¿Salir de esta partida?',
      body: 'Conservas tu puesto en la escalera.',
      yes: 'Terminarla',
      no: 'Seguir jugando',
    },
    replace: {
      title: '¿Terminar la partida empezada?',
      body: '{score}. Si empiezas otra, esta se termina.',
      yes: 'Nueva partida',
      no: 'Conservarla',
    },
  },
} satisfies typeof en;
