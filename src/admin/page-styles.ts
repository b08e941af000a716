import { css } from 'lit';

export const documentStyles = css`
  body {
    margin: 0;
  }
`;

export const pageStyles = css`
  .root {
    min-height: 100dvh;
    padding: 12px max(12px, 50% - 440px) 72px;
    background: var(--_background);
  }
  h1 {
    font-size: 22px;
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    margin-bottom: 12px;
  }
  nav {
    grid-column: 1 / -1;
    display: flex;
    border-bottom: 1px solid var(--_border);
  }
  nav button,
  nav button:enabled:hover {
    flex: 0 1 120px;
    border: none;
    border-radius: 0;
    background: none;
    color: var(--_muted);
  }
  nav button[aria-current='true']:enabled {
    border-bottom: 3px solid;
    padding-top: 3px;
    color: var(--_accent);
  }
  .sign-in form {
    display: grid;
    gap: 12px;
    max-width: 380px;
    margin: 10vh auto 0;
    padding: 20px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_panel);
  }
  .news {
    position: fixed;
    inset: auto 12px 12px;
    pointer-events: none;
  }
  .news p {
    width: fit-content;
    margin: auto;
    padding: 12px 16px;
    border-radius: var(--_radius);
    background: var(--_text);
    color: var(--_background);
  }
`;
