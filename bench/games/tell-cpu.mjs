// Loaded before a measured program. It tells the seconds of processor time when asked, and prints them at the end.
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

process.on('message', () => process.send(cpuSeconds()));
process.on('exit', () => console.log(cpuSeconds()));
