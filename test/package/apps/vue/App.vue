<script setup lang="ts">
import type { ScoreStore, TetrisGame } from 'tetris-elements';
import { ref, useTemplateRef } from 'vue';

const game = useTemplateRef<TetrisGame>('game');
const shown = ref(true);
const theme = ref<'light' | 'dark'>('light');
const log = ref<string[]>([]);
const store: ScoreStore = {
  watch: () => ({ subscribe: () => ({ unsubscribe() {} }) }),
  save: async (entry) => void log.value.push(`saved ${entry.score}`),
};
</script>

<template>
  <button @click="game?.start()">Play</button>
  <button @click="theme = 'dark'">Darken</button>
  <button @click="shown = !shown">Toggle</button>
  <tetris-game
    v-if="shown"
    id="game"
    ref="game"
    rules="modern"
    start-level="3"
    :ghost="false"
    :theme="theme"
    :storage="store"
    @tetris-start="log.push('start')"
    @tetris-over="log.push(`over ${$event.detail.entry.score}`)"
  />
  <ol id="log">
    <li v-for="(line, index) in log" :key="index">{{ line }}</li>
  </ol>
</template>
