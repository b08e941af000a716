it('passes', () => {});
it('fails', () => Promise.reject(new Error('On purpose.')));
it.skip('is skipped', () => {});
