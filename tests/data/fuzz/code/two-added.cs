using System.Collections.Generic;

public class Levels
{
    public List<int[,]> levels = new List<int[,]>();

    public Levels()
    {
        levels.Add(new int[,]
        {
            { 1, 1, 0, 2, 2, 0 },
            { 0, 3, 0, 0, 3, 1 },
            { 2, 0, 1, 1, 0, 0 },
        });
        levels.Add(new int[,]
        {
            { 3, 0, 0, 0, 0, 3 },
            { 0, 2, 2, 2, 2, 0 },
            { 0, 0, 1, 1, 0, 0 },
        });
    }
}
