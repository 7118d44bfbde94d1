"""What the books list: warbands and their warriors, equipment, skills, magic and hirelings."""
