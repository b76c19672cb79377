// Files that are picked, or dropped anywhere on the page.

export function onFiles(input, take) {
  input.onchange = () => {
    take([...input.files]);
    input.value = "";
  };
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}
