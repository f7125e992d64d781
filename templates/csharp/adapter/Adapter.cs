// An adapter for pvz2-oracle. Replace PlanWaves with a call into your own game, then add operations.
using System;
using System.Collections.Generic;
using System.IO;
using System.Text.Json;

namespace Pvz2Oracle;

// Throw it for an input that you cannot handle yet. The case is then neither passed nor failed.
sealed class Unsupported : Exception
{
    public Unsupported(string reason) : base(reason) { }
}

static class Adapter
{
    // `pvz2-oracle rules PLAN-03` explains the wave count, and so on for each rule named here.
    static object PlanWaves(JsonElement input)
    {
        int level = input.GetProperty("level").GetInt32();
        int count = Math.Min(15, 6 + level / 5); // PLAN-03
        int groups = count < 7 ? 1 : count < 12 ? 2 : 3;
        int spacing = (count + groups - 1) / groups; // PLAN-06
        var waves = new List<object>();
        for (int index = 0; index < count; index++)
        {
            int points = 100 + (30 + 5 * level) * index; // PLAN-04
            bool flag = (index + 1) % spacing == 0;
            bool final = index == count - 1;
            int budget = flag || final ? points * 5 / 2 : points; // PLAN-07, PLAN-08, PLAN-09
            waves.Add(new { basePoints = points, budget, flag, final });
        }
        return new { boss = level % 5 == 0, flagSpacing = spacing, waves }; // PLAN-02
    }

    static readonly Dictionary<string, Func<JsonElement, object>> Operations = new()
    {
        ["plan.waves"] = PlanWaves,
    };

    // The optional inputs that you honour, such as "settings", "seed" and "tape".
    static readonly string[] Accepts = { };

    static object Hello() =>
        new { protocol = 1, name = "my-remake", version = "0.1", operations = Operations.Keys, accepts = Accepts };

    static object Answer(string op, JsonElement input)
    {
        if (op == "hello") return Hello();
        if (!Operations.TryGetValue(op, out var operation)) throw new Unsupported($"{op} is not implemented");
        return operation(input);
    }

    static string Reply(JsonElement request)
    {
        JsonElement id = request.GetProperty("id");
        try
        {
            object output = Answer(request.GetProperty("op").GetString(), request.GetProperty("input"));
            return JsonSerializer.Serialize(new { id, output });
        }
        catch (Exception error)
        {
            if (error is not Unsupported) Console.Error.WriteLine(error);
            string code = error is Unsupported ? "unsupported" : "internal";
            return JsonSerializer.Serialize(new { id, error = new { code, message = error.Message } });
        }
    }

    static void Main()
    {
        // Replies keep stdout to themselves: Console.WriteLine goes to stderr.
        TextWriter replies = Console.Out;
        Console.SetOut(Console.Error);
        // Console.In would read in the console's code page, and requests are UTF-8.
        using var requests = new StreamReader(Console.OpenStandardInput());
        while (requests.ReadLine() is string line)
        {
            using var request = JsonDocument.Parse(line);
            replies.WriteLine(Reply(request.RootElement));
        }
    }
}
