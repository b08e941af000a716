<template>
  <tetris-stats for="game" show="score" class="a" />
  <tetris-game rows="24" :speed="2" patterns sound="on" />
  <tetris-room server="/rooms" :rounds="5" spectator @tetris-room-join="(event) => event.detail.link" />

  <!-- @vue-expect-error: there is no such rule set. -->
  <tetris-game rules="chess" />
  <!-- @vue-expect-error: the phase is read-only. -->
  <tetris-game phase="over" />
  <!-- @vue-expect-error: this event has no entry. -->
  <tetris-game @tetris-start="(event) => event.detail.entry" />
</template>
