// Brute force tests every pair of balls.

using System;
using System.Collections.Generic;

public class Ball
{
    public double X, Y, Radius;

    public Ball(double x, double y, double radius)
    {
        X = x;
        Y = y;
        Radius = radius;
    }

    // The narrow phase: an exact test of two balls.
    public bool Touches(Ball other)
    {
        double dx = X - other.X;
        double dy = Y - other.Y;
        double reach = Radius + other.Radius;
        return dx * dx + dy * dy <= reach * reach;
    }
}

public static class BruteForce
{
    // List the pairs of balls that touch.
    public static List<(Ball A, Ball B)> PairsOf(
        List<Ball> balls)
    {
        var pairs = new List<(Ball, Ball)>();
        int count = balls.Count;
        for (int i = 0; i < count; i++)
            // Start after i to test each pair once.
            for (int j = i + 1; j < count; j++)
            {
                Ball a = balls[i], b = balls[j];
                if (a.Touches(b)) pairs.Add((a, b)); // @test
            }
        return pairs;
    }
}

// An example: two of three balls touch.
public static class Example
{
    public static void Main()
    {
        var balls = new List<Ball>
        {
            new Ball(45, 20, 5),
            new Ball(52, 20, 5),
            new Ball(130, 20, 5),
        };
        var pairs = BruteForce.PairsOf(balls);
        foreach (var pair in pairs)
            Console.WriteLine($"{pair.A.X} {pair.B.X}");
    }
}
