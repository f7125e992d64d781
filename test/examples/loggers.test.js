import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';
import { dotnet, dotnetBuild, needDotnet } from '../support/dotnet.js';
import { eventsOf, godot, needGodot } from '../support/godot.js';

/** What both programs below log. */
const EVENTS = [
  { event: 'level', time: 0, world: 'dark', level: 54, frame: 0.05, logs: ['requested', 'won'] },
  { event: 'wave-started', time: 12.5, wave: 1 },
  { event: 'created', time: 12.5, zombie: 7, type: 'dark', row: 2, leader: true, marker: -5 },
  { event: 'created', time: 12.5, zombie: '9007199254740993', type: '僵尸 "王"\\n\n\v\u0001%s', row: 0 },
  { event: 'harmed', time: 12.5, zombie: 7, body: 1234.5, helmet: null },
  { event: 'portal-shuffled', time: 12.5, portal: 'p', queue: [] },
  { event: 'died', time: 12.5, zombie: 7 },
  { event: 'won', time: 12.5 },
];

const GDSCRIPT = String.raw`extends SceneTree
func _init():
	var play = load("res://play_log.gd").new()
	play.level("dark", 54, {"frame": 0.05, "logs": PoolStringArray(["requested", "won"])})
	play.time = 12.5
	play.wave_started(1)
	play.created(7, "dark", 2, {"leader": true, "marker": -5})
	play.created(9007199254740993, '僵尸 "王"\\n\n' + char(11) + char(1) + "%s", 0)
	play.event("harmed", {"zombie": 7, "body": 1234.5, "helmet": NAN})
	play.event("portal-shuffled", {"portal": "p", "queue": []})
	play.died(7)
	play.won()
	play.free()
	quit()
`;

const GAME_WITH_A_TIMER = `extends Node
func _ready():
	PlayLog.time = 100.0
	PlayLog.level("dark", 1)
	Engine.time_scale = 2
	var timer = Timer.new()
	add_child(timer)
	timer.connect("timeout", self, "_on_timeout")
	timer.start(11.9)
func _on_timeout():
	PlayLog.wave_started(1)
	get_tree().quit()
`;

const CSHARP = String.raw`using System;
using System.Globalization;
static class Game
{
    static void Main()
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        culture.NumberFormat.NegativeSign = "\u2212";
        CultureInfo.CurrentCulture = culture;
        float time = 0;
        var log = new PlayLog(() => time, Console.WriteLine);
        log.Level("dark", 54, "frame", 0.05f, "logs", new[] { "requested", "won" });
        time = 12.5f;
        log.WaveStarted(1);
        log.Created(7, "dark", 2, "leader", true, "marker", -5);
        log.Created(9007199254740993UL, "僵尸 \"王\"\\n\n\v\u0001%s", 0);
        log.Event("harmed", "zombie", 7, "body", 1234.5, "helmet", float.NaN);
        log.Event("portal-shuffled", "portal", "p", "queue", new string[0]);
        log.Died(7);
        log.Won();
        try { log.Died(new Random()); } catch (ArgumentException error) { Console.Error.WriteLine(error.Message); }
        try { log.Died(7, "row"); } catch (ArgumentException error) { Console.Error.WriteLine(error.Message); }
    }
}
`;

async function project(language, files) {
  const cwd = scratchFolder();
  await oracle(['init', language, cwd], { reject: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

test('the GDScript logger prints each call as one line of JSON', async (context) => {
  await needGodot(context);
  const cwd = await project('godot', { 'project.godot': '', 'game.gd': GDSCRIPT });
  expect(eventsOf((await godot(['--script', 'game.gd'], { cwd })).stdout)).toEqual(EVENTS);
});

test("its clock starts with the level, follows the game's speed, and is up to date when a Timer fires", async (context) => {
  await needGodot(context);
  const cwd = await project('godot', {
    'project.godot': '[application]\nrun/main_scene="res://main.tscn"\n[autoload]\nPlayLog="*res://play_log.gd"\n',
    'main.gd': GAME_WITH_A_TIMER,
  });
  cpSync(join(ROOT, 'examples', 'godot', 'main.tscn'), join(cwd, 'main.tscn'));
  const { stdout } = await godot(['--fixed-fps', '8'], { cwd });
  const [level, wave] = eventsOf(stdout);
  expect(level.time).toBe(0);
  expect(wave.time).toBeGreaterThanOrEqual(11.9);
  expect(wave.time).toBeLessThan(11.9 + 2 / 8);
});

test('the C# logger is C# 4, writes the same in any culture, and refuses what it cannot write', async (context) => {
  await needDotnet(context);
  const cwd = await project('csharp', { 'Game.cs': CSHARP });
  cpSync(join(cwd, 'adapter', 'Adapter.csproj'), join(cwd, 'Game.csproj'));
  await dotnetBuild(cwd, ['--output', 'bin', '-p:LangVersion=4', '-p:DefaultItemExcludes=adapter/**']);
  const { stdout, stderr } = await dotnet(cwd, ['bin/Game.dll']);
  expect(eventsOf(stdout)).toEqual(EVENTS);
  expect(stdout).toMatch(/^[ -~\r\n]*$/);
  expect(stderr).toMatch(/cannot hold a Random.*a name followed by its value/s);
});
