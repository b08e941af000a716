import { StrictMode, useMemo, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { ScoreStore, TetrisGame } from 'tetris-elements';
import 'tetris-elements';
import 'tetris-elements/react';

function App() {
  const game = useRef<TetrisGame>(null);
  const [shown, setShown] = useState(true);
  const [theme, setTheme] = useState<'light' | 'dark'>('light');
  const [log, setLog] = useState<string[]>([]);
  const note = (line: string) => setLog((lines) => [...lines, line]);
  const store = useMemo<ScoreStore>(
    () => ({
      watch: () => ({ subscribe: () => ({ unsubscribe() {} }) }),
      save: async (entry) => note(`saved ${entry.score}`),
    }),
    [],
  );

  return (
    <>
      <button onClick={() => game.current?.start()}>Play</button>
      <button onClick={() => setTheme('dark')}>Darken</button>
      <button onClick={() => setShown(!shown)}>Toggle</button>
      {shown && (
        <tetris-game
          ref={game}
          id="game"
          rules="modern"
          start-level="3"
          ghost={false}
          theme={theme}
          storage={store}
          ontetris-start={() => note('start')}
          ontetris-over={(event) => note(`over ${event.detail.entry.score}`)}
        />
      )}
      <ol id="log">
        {log.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
