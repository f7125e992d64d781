for (const button of document.querySelectorAll('.copyable button')) {
  const code = button.previousElementSibling;
  button.addEventListener('click', async () => {
    // A page that is served over plain HTTP has no clipboard, and then the selection is there for Ctrl+C.
    getSelection().selectAllChildren(code);
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = button.dataset.done;
  });
  button.addEventListener('blur', () => (button.textContent = button.dataset.name));
}
