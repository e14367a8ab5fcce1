addEventListener("click", (event) => event.target.closest("[data-testid=print]") && print());
