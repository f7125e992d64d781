// Writes a play log for `pvz2-oracle audit`: one line of JSON for each thing that happens.
//
// Give it your game's clock, in seconds, and somewhere to write:
//
//     var log = new PlayLog(() => Time.time, line => Debug.Log(line));      // Unity
//     var log = new PlayLog(() => gameTime, line => GD.Print(line));        // Godot
//     var log = new PlayLog(() => gameTime, line => File.AppendAllText("play.log", line + "\n"));
//
// Then call it where things happen:
//
//     log.Level("dark", 54);
//     log.WaveStarted(1);
//     log.Created(id, "dark_armor1", 2);
//     log.Died(id);
//     log.Won();
//
// An ID is a number or a string, such as the zombie's instance ID. Waves count from 1, and rows from 0.
// More fields and events let more rules be judged. They are those of battle.run, in the oracle's docs/operations.md,
// and each field is a name followed by its value:
//
//     log.Created(id, "dark_armor1", 2, "level", 3, "leader", true);
//     log.Event("harmed", "zombie", id, "body", 270, "helmet", 80);
//
// This file is C# 4, and uses no reflection. It has been run on .NET 10, and not inside Unity or Godot.
using System;
using System.Collections;
using System.Globalization;
using System.Text;

public sealed class PlayLog
{
    // Past this, a reader of JSON rounds a whole number, and two IDs could become one.
    const long LargestExact = 9007199254740991;

    readonly Func<double> clock;
    readonly Action<string> writeLine;

    public PlayLog(Func<double> clock, Action<string> writeLine)
    {
        this.clock = clock;
        this.writeLine = writeLine;
    }

    // Starts a level. If a frame can take more than 0.1 game seconds, say how long: "frame", 0.25.
    public void Level(string world, int level, params object[] fields)
    {
        Write("level", fields, "world", world, "level", level);
    }

    public void WaveStarted(int wave, params object[] fields)
    {
        Write("wave-started", fields, "wave", wave);
    }

    public void Created(object zombie, string type, int row, params object[] fields)
    {
        Write("created", fields, "zombie", zombie, "type", type, "row", row);
    }

    public void Died(object zombie, params object[] fields)
    {
        Write("died", fields, "zombie", zombie);
    }

    public void Won()
    {
        Event("won");
    }

    public void Event(string kind, params object[] fields)
    {
        Write(kind, fields);
    }

    void Write(string kind, object[] fields, params object[] basics)
    {
        string start = "{\"event\":" + Json(kind) + ",\"time\":" + Json(clock());
        writeLine(start + Members(basics) + Members(fields) + "}");
    }

    static string Members(object[] fields)
    {
        var text = new StringBuilder();
        for (int index = 0; index < fields.Length; index += 2)
        {
            if (!(fields[index] is string) || index + 1 == fields.Length)
                throw new ArgumentException("Each field of a play log is a name followed by its value.");
            text.Append(',').Append(Json(fields[index])).Append(':').Append(Json(fields[index + 1]));
        }
        return text.ToString();
    }

    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is string || value is char || value is Enum || value is Guid) return Quote(value.ToString());
        if (value is IEnumerable) return List((IEnumerable)value);
        if (value is decimal || value.GetType().IsPrimitive) return Number(value);
        // Its ToString() would be the same for every zombie.
        throw new ArgumentException("A play log cannot hold a " + value.GetType().Name + ". Pass its ID or its name.");
    }

    // The player's culture may write 1,5 for 1.5.
    static string Number(object value)
    {
        double number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
        if (double.IsNaN(number) || double.IsInfinity(number)) return "null";
        if (value is float || value is double) return ((IFormattable)value).ToString("R", CultureInfo.InvariantCulture);
        string digits = ((IFormattable)value).ToString(null, CultureInfo.InvariantCulture);
        return Math.Abs(number) > LargestExact ? Quote(digits) : digits;
    }

    static string List(IEnumerable items)
    {
        var text = new StringBuilder("[");
        foreach (object item in items) text.Append(text.Length > 1 ? "," : "").Append(Json(item));
        return text.Append(']').ToString();
    }

    // Only ASCII comes out, so a console's code page cannot spoil a name.
    static string Quote(string value)
    {
        var text = new StringBuilder("\"");
        foreach (char letter in value)
        {
            if (letter == '"' || letter == '\\') text.Append('\\').Append(letter);
            else if (letter < ' ' || letter > '~') text.Append("\\u").Append(((int)letter).ToString("x4"));
            else text.Append(letter);
        }
        return text.Append('"').ToString();
    }
}
