export default { type: 'formatter', formatter(): void {} };
