import { expect } from '@open-wc/testing';
import { ownSounds, SOUNDS } from '../../src/settings/sounds.js';
import { readValue } from '../../src/settings/readers.js';

describe('the sounds attribute', () => {
  it('reads URLs as people write them', () => {
    const { value, problem } = readValue(
      'sounds',
      ` LOCK : https://a.example:81/a.mp3?b=c:d;turn:data:audio/ogg; codecs=opus;base64,AA==;;
        hold: url( "/a; go: b.mp3" ); clear: '/c d.mp3'; level: URL(/e.mp3); best: /it's.mp3;v=2; over: /bob's.mp3; move: None; `,
      SOUNDS,
    );
    expect(problem).to.equal(undefined);
    expect(ownSounds(value)).to.eql({
      lock: 'https://a.example:81/a.mp3?b=c:d',
      turn: 'data:audio/ogg; codecs=opus;base64,AA==',
      hold: '/a; go: b.mp3',
      clear: '/c d.mp3',
      level: '/e.mp3',
      best: "/it's.mp3;v=2",
      over: "/bob's.mp3",
      move: null,
    });
  });

  it('names a bad entry, and keeps the others', () => {
    const causes = { 'drop: /a': 'no name "drop"', 'lock /a': 'read "lock /a"', 'lock:': 'read "lock:"' };
    for (const [bad, cause] of Object.entries(causes)) {
      const { value, problem } = readValue('sounds', `move: none; ${bad}; go: /b`, SOUNDS);
      expect(value).to.equal('move: none; go: /b');
      expect(problem).to.include(cause);
    }
  });
});
