// Search, filters and links. Without this script the page can still be read from top to bottom.
function browseRules(form) {
  const rules = [...document.querySelectorAll('.rule')].map((element) => ({
    element,
    tile: document.querySelector(`#map a[href="#${element.id}"]`),
    text: `${element.closest('section').querySelector('h2').textContent} ${element.textContent}`.toLowerCase(),
  }));
  const chapters = document.querySelectorAll('#map > div, #specification > section');

  function filter() {
    const chosen = new FormData(form);
    const words = chosen.get('search').toLowerCase().split(/\s+/);
    const allows = (name, { dataset }) => !chosen.has(name) || chosen.getAll(name).includes(dataset[name]);
    for (const { element, tile, text } of rules) {
      const matches =
        allows('verdict', element) && allows('grade', element) && words.every((word) => text.includes(word));
      element.hidden = tile.hidden = !matches;
    }
    for (const chapter of chapters) chapter.hidden = !chapter.querySelector(':is(.rule, .tile):not([hidden])');
    const shown = rules.filter(({ element }) => !element.hidden).length;
    form.elements.count.textContent = `${shown} of ${rules.length} rules`;
  }

  function open(hash) {
    const element = rules.find(({ element }) => `#${element.id}` === hash.toUpperCase())?.element;
    if (!element) return;
    if (element.hidden) {
      form.reset();
      filter();
    }
    element.open = true;
    element.scrollIntoView();
    element.querySelector('summary').focus({ preventScroll: true });
  }

  form.addEventListener('input', () => {
    filter();
    // From far down the list, what is left would be out of sight.
    if (form.parentElement.getBoundingClientRect().top < 0) form.parentElement.scrollIntoView();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const named = `#${form.elements.search.value.trim().toUpperCase()}`;
    const tiles = rules.map(({ tile }) => tile).filter((tile) => !tile.hidden);
    (tiles.find((tile) => tile.hash === named) ?? tiles[0])?.click();
  });
  form.elements.unfold.addEventListener('click', ({ target }) => {
    const opening = target.textContent === 'Open all';
    for (const { element } of rules) element.open = opening;
    target.textContent = opening ? 'Close all' : 'Open all';
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === form.elements.search) return;
    event.preventDefault();
    form.elements.search.focus();
  });
  // A link to the rule that is already in the address changes no hash.
  document.addEventListener('click', ({ target }) => {
    if (target.closest('a')?.hash === location.hash) open(location.hash);
  });
  window.addEventListener('hashchange', () => open(location.hash));
  filter();
  open(location.hash);
}

document.querySelectorAll('#filters').forEach(browseRules);
