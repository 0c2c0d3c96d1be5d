// A BVH is a tree of boxes around boxes.
// A ray starts at t = 0 and ends at t = 1.

using System;
using System.Collections.Generic;
using System.Linq;

public struct Box
{
    public readonly double MinX, MinY, MaxX, MaxY;

    public Box(
        double minX, double minY,
        double maxX, double maxY)
    {
        MinX = minX;
        MinY = minY;
        MaxX = maxX;
        MaxY = maxY;
    }
}

public struct Ray
{
    public double X, Y, Dx, Dy;
}

public struct Hit
{
    public double T;
    public Box? Item;
    public static Hit None => new Hit { T = 1 };
}

public class Node
{
    public readonly Box Box;
    public List<Box> Items = new List<Box>();
    public List<Node> Children = new List<Node>();

    public Node(Box box) => Box = box;
}

public static class Bvh
{
    const double Infinity = double.PositiveInfinity;

    // For which t is the ray between low and high?
    static (double From, double To) Slab(
        double low, double high,
        double start, double delta)
    {
        // If it is parallel: always, or never.
        if (delta == 0)
        {
            bool inside = low <= start && start <= high; // @parallel
            if (inside) return (-Infinity, Infinity);
            return (Infinity, -Infinity);
        }
        double atLow = (low - start) / delta;
        double atHigh = (high - start) / delta; // @divide
        if (delta > 0) return (atLow, atHigh);
        return (atHigh, atLow);
    }

    // At which t does the ray enter the box?
    public static double EntryInto(Ray ray, Box box)
    {
        var x = Slab(box.MinX, box.MaxX, ray.X, ray.Dx);
        var y = Slab(box.MinY, box.MaxY, ray.Y, ray.Dy);
        // It must be in both slabs at once.
        double enter =
            Math.Max(0, Math.Max(x.From, y.From));
        double leave =
            Math.Min(1, Math.Min(x.To, y.To));
        // Infinity stands for a miss.
        return enter <= leave ? enter : Infinity; // @overlap
    }

    static Box BoxAround(List<Box> items)
    {
        return new Box(
            items.Min(item => item.MinX),
            items.Min(item => item.MinY),
            items.Max(item => item.MaxX),
            items.Max(item => item.MaxY));
    }

    static double Center(Box box, string axis)
    {
        if (axis == "x")
            return (box.MinX + box.MaxX) / 2;
        return (box.MinY + box.MaxY) / 2;
    }

    // Build a tree from one box or more.
    public static Node Build(List<Box> items)
    {
        Box box = BoxAround(items); // @bound
        if (items.Count <= 2)
            return new Node(box) { Items = items };
        // Sort along the longer side, and halve.
        double width = box.MaxX - box.MinX;
        double height = box.MaxY - box.MinY;
        string axis = width >= height ? "x" : "y";
        var order = items.OrderBy(b => Center(b, axis));
        int half = items.Count / 2; // @split
        Node left = Build(order.Take(half).ToList());
        Node right = Build(order.Skip(half).ToList());
        var children = new List<Node> { left, right };
        return new Node(box) { Children = children };
    }

    static List<Node> NearerFirst(Node node, Ray ray)
    {
        return node.Children
            .OrderBy(child => EntryInto(ray, child.Box))
            .ToList();
    }

    // Find the first item that the ray hits.
    public static Hit Cast(Node node, Ray ray, Hit best) // @cast
    {
        double t = EntryInto(ray, node.Box);
        // Prune a box that is missed or too far.
        if (t > best.T) return best; // @prune
        foreach (Box item in node.Items)
        {
            double hit = EntryInto(ray, item);
            if (hit <= best.T) // @test
                best = new Hit { T = hit, Item = item };
        }
        // A near hit may prune the other child.
        foreach (Node child in NearerFirst(node, ray))
            best = Cast(child, ray, best);
        return best;
    }
}

// An example: the ray hits at t = 0.4.
public static class Example
{
    public static void Main()
    {
        Node root = Bvh.Build(new List<Box>
        {
            new Box(4, 1, 6, 4),
            new Box(1, 3, 2, 5),
            new Box(8, 3, 9, 5),
        });
        var ray = new Ray { Dx = 10, Dy = 5 };
        Hit first = Bvh.Cast(root, ray, Hit.None);
        Console.WriteLine(first.T);
    }
}
